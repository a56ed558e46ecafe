daemon:
  try_again: "L’arbitre n’a pas vu cette commande. Réessayez."
