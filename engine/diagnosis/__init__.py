"""The part-of-speech trigram ensemble of Xiang et al. (2015): is a clause wrong, and with which type of error."""
