"""What the dashboard and the phones draw, worked out before any template runs."""
