"""What the two terminal front ends, line mode and full screen, share."""
