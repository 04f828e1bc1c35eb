"""Predicting and scoring tables of runs."""
