from numberplay.games.whotz.pictures.gallery import PICTURES

ENUMS = {"PictureName": [picture.name for picture in PICTURES]}
