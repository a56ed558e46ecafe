# Sets the HUD's clock. While it runs it reads game time less zero; otherwise it reads zero itself.
# caller: the daemon, in a batch, with {zero, running, episode}
$scoreboard players set #zero cu.v $(zero)
$scoreboard players set #running cu.v $(running)
$scoreboard players set #episode cu.v $(episode)
return 1
