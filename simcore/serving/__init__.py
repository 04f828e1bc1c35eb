"""An LLM server under load: traffic, a continuous-batching scheduler, and what users see."""
