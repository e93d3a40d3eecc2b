"""What a link carries: tokens and letters, and the key that seals them."""
