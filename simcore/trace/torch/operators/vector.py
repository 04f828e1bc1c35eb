"""Formulas for vector kernels: element-wise, copies, lookups, normalisation, reduction, pooling."""

from math import ceil, prod

from torch import Tensor

from simcore.trace.torch.operators.work import (
    Call,
    Work,
    after_copies,
    by_operator,
    formula,
    hidden_copies,
    streaming,
    total_bytes,
)
from simcore.trace.torch.tensors import is_channels_last, touched_bytes, walk

# Functions that cost about the same for each element. Any other point-wise one is arithmetic.
_VARIANTS = {
    "gelu": "gelu gelu_backward",
    "tanh": "tanh",
    "sigmoid": "sigmoid silu silu_backward glu glu_backward",
    "exp": "exp exp2 log log2 log10 erf sin cos elu elu_backward celu",
    "special": "pow expm1 log1p erfinv tan atan2 softplus softplus_backward mish mish_backward "
    "log_sigmoid_forward log_sigmoid_backward logit binary_cross_entropy remainder fmod "
    "binary_cross_entropy_backward binary_cross_entropy_with_logits floor_divide polar "
    "soft_margin_loss_backward",
    "divide": "div sqrt rsqrt reciprocal addcdiv",
    "piecewise": "hardswish hardswish_backward hardsigmoid hardsigmoid_backward hardtanh "
    "hardtanh_backward leaky_relu leaky_relu_backward _prelu_kernel _prelu_kernel_backward",
    "select": "where masked_fill eq ne lt le gt ge isnan isinf isneginf logical_and "
    "logical_or logical_not bitwise_and bitwise_or bitwise_not tril triu isin",
    "dropout": "native_dropout",
    "arithmetic": "native_dropout_backward threshold threshold_backward mse_loss_backward "
    "smooth_l1_loss_backward huber_loss_backward rsub complex addr",
}
_VARIANT_OF = by_operator(_VARIANTS)
# ATen turns these powers into multiplications or a square root.
_CHEAP_POWERS = (2, 3, -1, -2, 0.5, -0.5, 1, 0)
# ATen's multi_tensor_apply: the most tensors, and the most elements, in one launch whose arguments
# fit 4 KB. Where they may be larger, `passes.widen_foreach` follows.
_TENSORS_PER_LAUNCH = 64
_ELEMENTS_PER_LAUNCH = 320 * 65536


def _both_passes(pattern: str, *dimensions: int) -> list[str]:
    """Each operator and its backward one. `{}` in a name stands for its number of dimensions."""
    names = [name.format(count) for name in pattern.split() for count in dimensions]
    return [*names, *(f"{name}_backward" for name in names)]


def _row_length(tensor: Tensor) -> int:
    return tensor.shape[-1] if tensor.dim() else 1


def copy_rows(call: Call, like: Tensor, elements: int, moved_bytes: int) -> Work:
    """A copy into or out of a part of a tensor, in runs as long as the rows of `like`."""
    sizes = {"elements": elements, "run_length": _row_length(like), "moved_bytes": moved_bytes}
    return streaming(call, "strided_copy", "runs", **sizes)


@formula(*_VARIANT_OF, "_amp_update_scale")
def pointwise(call: Call) -> list[Work]:
    variant = _VARIANT_OF.get(call.name, "arithmetic")
    power = call.args[1] if call.name == "pow" else None
    if isinstance(power, int | float) and power in _CHEAP_POWERS:
        variant = "arithmetic"
    if call.kwargs.get("approximate") == "tanh":
        variant = "gelu_tanh"
    output = call.outputs[0]
    steps = walk(output, call.inputs)
    sized = [tensor for tensor in call.inputs if tensor.numel() > 1]
    mixed = any(t.dtype != output.dtype and t.is_floating_point() for t in sized)
    # Only dense operands of one type get the vectorised kernel.
    broadcast = steps.run_length < output.numel()
    traits = (
        "transposed" if steps.transposed else "broadcast" * broadcast,
        "mixed" * (mixed and output.is_floating_point()),
        "in_place" * any(output is tensor for tensor in call.inputs),
    )
    return [streaming(call, "elementwise", variant, *traits, run_length=steps.run_length)]


@formula(
    "fill zero zeros zeros_like new_zeros ones ones_like new_ones full full_like new_full "
    "scalar_tensor logspace tril_indices triu_indices arange linspace eye nll_loss_backward "
    "nll_loss2d_backward"
)
def fill(call: Call) -> list[Work]:
    return [streaming(call._replace(inputs=[]), "elementwise", "fill")]


@formula(
    "bernoulli rand rand_like randn randn_like randint randint_like uniform normal exponential "
    "random randperm multinomial cauchy geometric log_normal poisson rrelu_with_noise"
)
def _random(call: Call) -> list[Work]:
    return [streaming(call._replace(inputs=[]), "elementwise", "random")]


@formula("clone _to_copy copy lift_fresh_copy")
def _copy(call: Call) -> list[Work]:
    source, output = call.inputs[-1], call.outputs[0]
    call = call._replace(inputs=[source])
    steps = walk(output, [source])
    if steps.transposed or steps.run_length < output.numel():
        variant = "transposed" if steps.transposed else "runs"
        return [streaming(call, "strided_copy", variant, run_length=steps.run_length)]
    return [streaming(call, "elementwise", "copy" if source.dtype == output.dtype else "cast")]


@formula("cat stack")
def _concatenate(call: Call) -> list[Work]:
    dense = all(tensor.is_contiguous() for tensor in call.inputs)
    return [streaming(call, "strided_copy", "cat", "" if dense else "scattered")]


@formula(
    "constant_pad_nd slice_backward select_backward as_strided_backward slice_scatter "
    "select_scatter as_strided_scatter diagonal_scatter diagonal_backward diag_embed"
)
def _fill_then_copy(call: Call) -> list[Work]:
    source = call.inputs[-1]
    return [*fill(call), copy_rows(call, source, source.numel(), 2 * touched_bytes(source))]


@formula(
    "roll flip repeat pixel_shuffle pixel_unshuffle channel_shuffle im2col col2im unfold_backward "
    "_pack_padded_sequence native_channel_shuffle",
    *_both_passes("reflection_pad{}d replication_pad{}d", 1, 2, 3),
)
def _rearrange(call: Call) -> list[Work]:
    if call.name == "roll":  # one whole copy for each of its dimensions
        return [streaming(call, "strided_copy", "roll", repeat=max(len(call.args[1]), 1))]
    return [streaming(call, "strided_copy", "rearrange")]


@formula(
    "embedding index_select index _unsafe_index gather take masked_select nll_loss_forward "
    "nll_loss2d_forward repeat_interleave"
)
def _lookup(call: Call) -> list[Work]:
    """Only what is picked is read."""
    table, *indices = call.inputs
    picked = max(call.outputs[0].numel(), *(index.numel() for index in indices), 1)
    moved = 2 * picked * table.element_size() + total_bytes(indices)
    variant = "rows" if call.name in ("embedding", "index_select") else "elements"
    return [streaming(call, "gather", variant, elements=picked, moved_bytes=moved)]


@formula("_embedding_bag _embedding_bag_forward_only")
def _embedding_bag(call: Call) -> list[Work]:
    table, indices = call.args[:2]
    picked = indices.numel() * table.shape[1]
    moved = picked * table.element_size() + total_bytes(indices, call.outputs)
    return [streaming(call, "gather", "rows", elements=picked, moved_bytes=moved)]


@formula(
    "embedding_dense_backward _embedding_bag_backward _embedding_bag_dense_backward index_put "
    "_index_put_impl _unsafe_index_put index_add index_copy index_fill scatter scatter_add "
    "scatter_reduce masked_scatter index_reduce put"
)
def _scatter(call: Call) -> list[Work]:
    output = call.outputs[0]
    embedding = "embedding" in call.name
    placed = max(tensor.numel() for tensor in call.inputs[0 if embedding else 1 :] or [output])
    variant, moved = "scatter_rows" if embedding else "scatter", 3 * placed * output.element_size()
    scatter = streaming(call, "gather", variant, elements=placed, moved_bytes=moved)
    if output is call.inputs[0]:
        return [scatter]
    return [*(fill(call) if embedding else _copy(call._replace(inputs=call.inputs[:1]))), scatter]


@formula(
    *_both_passes("upsample_nearest{}d", 1, 2, 3),
    *_both_passes("upsample_linear{}d", 1),
    *_both_passes("upsample_bilinear{}d upsample_bicubic{}d _upsample_nearest_exact{}d", 2),
    *_both_passes("_upsample_bilinear{}d_aa _upsample_bicubic{}d_aa", 2),
    *_both_passes("upsample_trilinear{}d", 3),
    *_both_passes("grid_sampler_{}d", 2, 3),
    *_both_passes("_upsample_nearest_exact{}d", 1, 3),
)
def _resample(call: Call) -> list[Work]:
    return [streaming(call, "gather", "nearest" if "nearest" in call.name else "interpolate")]


@formula(
    "torchvision::roi_align torchvision::_roi_align_backward torchvision::roi_pool "
    "torchvision::_roi_pool_backward"
)
def _regions(call: Call) -> list[Work]:
    """Each pooled value mixes four pixels, and the rest of the image is not read."""
    backward = call.name.endswith("backward")
    pooled = call.args[0] if backward else call.outputs[0]
    sizes = {"elements": pooled.numel(), "moved_bytes": 5 * touched_bytes(pooled)}
    return [*(fill(call) if backward else ()), streaming(call, "gather", "interpolate", **sizes)]


@formula("_weight_norm_interface _weight_norm_interface_backward renorm")
def _row_norms(call: Call) -> list[Work]:
    rows = call.args[0]
    return [streaming(call, "normalisation", "layer_norm", run_length=prod(rows.shape[1:]))]


@formula("_fused_adam _fused_adamw _fused_sgd _fused_adagrad")
def _fused_update(call: Call) -> list[Work]:
    """The schema lets it write the gradients, but it only reads them."""
    gradients = set(map(id, call.args[1]))
    return multi_tensor(call._replace(outputs=[t for t in call.outputs if id(t) not in gradients]))


@formula("_amp_foreach_non_finite_check_and_unscale")
def multi_tensor(call: Call) -> list[Work]:
    """A `_foreach_` operator: one pass over many tensors, in few launches."""
    tensors = call.args[0]
    elements = sum(tensor.numel() for tensor in tensors)
    launches = max(ceil(len(tensors) / _TENSORS_PER_LAUNCH), ceil(elements / _ELEMENTS_PER_LAUNCH))
    calls = len(tensors) / 4
    return [streaming(call, "optimizer", "", elements=elements, launches=launches, calls=calls)]


def _layout(image: Tensor) -> str:
    return "nhwc" if image.dim() == 2 or is_channels_last(image) else "nchw"


def _over_channels(call: Call, image: Tensor, passes: int, sums: bool, *traits: str) -> Work:
    """Batch norm. In NCHW, one block of threads sums each channel, however few there are."""
    layout, channels, moved = _layout(image), image.shape[1], passes * touched_bytes(image)
    run = channels if layout == "nhwc" else prod(image.shape[2:])
    pieces = channels if sums and layout == "nchw" else 1
    kind = ("normalisation", "batch_norm", layout, *traits)
    return streaming(call, *kind, run_length=run, moved_bytes=moved, products=pieces)


@formula("native_batch_norm _native_batch_norm_legit _native_batch_norm_legit_no_training")
def _batch_norm(call: Call) -> list[Work]:
    training = any(argument is True for argument in call.args)
    return [_over_channels(call, call.args[0], 2 + training, training, "statistics" * training)]


@formula("native_batch_norm_backward")
def _batch_norm_backward(call: Call) -> list[Work]:
    """Two passes over the gradient and the input: one for the sums, one for the result."""
    scratch = (touched_bytes(call.args[1]),) if call.target == "cpu" else ()
    return [_over_channels(call, call.args[1], 5, True)._replace(scratch_bytes=scratch)]


@formula("native_layer_norm _fused_rms_norm")
def _layer_norm(call: Call) -> list[Work]:
    work = streaming(call, "normalisation", "layer_norm", run_length=prod(call.args[1]))
    return after_copies(hidden_copies(call.args[0]), work)


@formula("native_layer_norm_backward _fused_rms_norm_backward")
def _layer_norm_backward(call: Call) -> list[Work]:
    # On a GPU the weight's gradient is a second kernel, which reads both inputs again.
    moved = touched_bytes(call.args[1]) * (5 if call.target == "gpu" else 3)
    work = streaming(
        call, "normalisation", "layer_norm", run_length=prod(call.args[2]), moved_bytes=moved
    )
    return after_copies(hidden_copies(*call.args[:2]), work)


@formula("native_group_norm native_group_norm_backward")
def _group_norm(call: Call) -> list[Work]:
    backward = call.name.endswith("backward")
    image = call.args[backward]
    moved = touched_bytes(image) * (5 if backward else 3)
    run = prod(image.shape[1:]) // call.args[8 if backward else 6]
    return [streaming(call, "normalisation", "group_norm", run_length=run, moved_bytes=moved)]


@formula("_softmax _safe_softmax _log_softmax _softmax_backward_data _log_softmax_backward_data")
def _softmax(call: Call) -> list[Work]:
    backward = call.name.endswith("data")
    scores, axis = call.args[0], call.args[1 + backward]
    shape = scores.shape or (1,)
    outer = prod(shape[axis % len(shape) + 1 :]) > 1
    traits = ["outer" * outer, *(word for word in ("log", "safe") if word in call.name)]
    work = streaming(call, "normalisation", "softmax", *traits, run_length=shape[axis])
    return after_copies(hidden_copies(*call.args[: 1 + backward]), work)


_REDUCTIONS = {
    "sum": "sum mean nansum prod linalg_vector_norm norm mse_loss smooth_l1_loss huber_loss trace "
    "soft_margin_loss",
    "extreme": "amax amin aminmax max min argmax argmin any all count_nonzero equal",
    "variance": "var std var_mean std_mean logsumexp",
    "scan": "cumsum cumprod cummax cummin logcumsumexp nonzero",
    "sort": "sort topk kthvalue median _unique2 unique_dim histc bincount searchsorted bucketize "
    "_unique unique_consecutive nanmedian mode torchvision::nms",
}
_REDUCTION_VARIANTS = by_operator(_REDUCTIONS)


@formula(*_REDUCTION_VARIANTS)
def _reduction(call: Call) -> list[Work]:
    source = call.inputs[0]
    variant = _REDUCTION_VARIANTS.get(call.name, "sort")
    run = source.numel() // max(call.outputs[0].numel(), 1) if call.outputs else source.numel()
    if variant in ("scan", "sort"):
        return [streaming(call, "reduction", variant, run_length=_row_length(source))]
    after = 2 if "norm" in call.name else 1  # a norm's order comes before its axes
    given = next((a for a in call.args[after:] if isinstance(a, list) or type(a) is int), [])
    axes: list[int] = [given] if isinstance(given, int) else given
    if call.name.endswith("_loss"):  # its number says how it reduces, and is no axis
        axes = []
    # Reducing across rows, not along them, takes another kernel.
    outer = bool(axes and source.dim()) and all(source.stride(axis) != 1 for axis in axes)
    traits = "outer" * outer, "spatial" * (len(axes) > 1)
    return [streaming(call, "reduction", variant, *traits, run_length=run)]


_POOLS = "max_pool{}d_with_indices avg_pool{}d _adaptive_avg_pool{}d adaptive_max_pool{}d"


@formula(*_both_passes(_POOLS, 2, 3))
def _pool(call: Call) -> list[Work]:
    backward = call.name.endswith("backward")
    image, pooled = call.args[backward], call.args[0] if backward else call.outputs[0]
    visits = image.numel()
    if "adaptive" not in call.name:
        window = list(call.args[1 + backward])
        taps = prod(window) if len(window) > 1 else window[0] ** (3 if "3d" in call.name else 2)
        visits = pooled.numel() * taps
    variant = "max_pool" if "max" in call.name else "avg_pool"
    # The backward pass takes only the image's shape.
    moved = total_bytes(call.inputs, call.outputs) - backward * touched_bytes(image)
    return [streaming(call, "pooling", variant, _layout(image), elements=visits, moved_bytes=moved)]
