from numberplay.family import file, keys
from numberplay.family.progress import ChildProgress
from numberplay.family.views import FamilyView
from numberplay.live.families import messages

STRUCTS = [FamilyView, ChildProgress, messages.ChangeChild, messages.GoingOn, messages.PairingCode]
CONSTANTS = {
    "FAMILY_KEY_LETTERS": keys.KEY_LETTERS,
    "FAMILY_KEY_LENGTH": keys.KEY_LENGTH,
    "LARGEST_FAMILY_FILE": file.LARGEST_FILE,
}
