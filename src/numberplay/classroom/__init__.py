"""A class is a small record of who sits where and what is wanted. Its tables are rooms."""
