"""The type that torch's models compute in. It imports torch only when it is asked."""

from typing import Any


def fastest_dtype() -> Any:
    """Without instructions for it, bfloat16 is many times slower, and an LSTM fails."""
    import torch

    has_bfloat16 = torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if has_bfloat16 else torch.float32


def mixed_precision() -> Any:
    import torch

    return torch.autocast("cpu", torch.bfloat16, enabled=fastest_dtype() == torch.bfloat16)
