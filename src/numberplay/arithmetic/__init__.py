"""What children practise, whichever game they play."""
