# Stores the arrow that ends a player's HUD.
# caller: hud/arrow, with {i, turn}
$execute if data storage chessuhc:state hud.$(i).after run data modify storage chessuhc:state hud.$(i).arrow set from storage chessuhc:state arrows[$(turn)]
