"""21Moon, an 18xx game of lunar mining."""
