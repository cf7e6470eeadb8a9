"""What several verbs ask of the encodings, and the reading of the options that they share."""
