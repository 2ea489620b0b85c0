"""What a command has left in a folder."""


def files_in(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}
