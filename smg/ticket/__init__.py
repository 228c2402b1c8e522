"""What the order ticket promises a student: the code of conduct comes first, and an order is what its preview said."""
