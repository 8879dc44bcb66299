"""What maintainers can see and decide. ``/review`` and the console are two faces of it."""
