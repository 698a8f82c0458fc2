"""The measurements behind the manual's figures."""
