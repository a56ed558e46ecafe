daemon:
  try_again: "The referee missed that. Try again."
