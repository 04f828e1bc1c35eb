"""Everything that touches a real device. It is used through `sim`, and exports nothing."""
