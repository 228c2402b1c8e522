"""What every group of pages shares: the frame, the template tags, form fields and access checks."""
