# Works out the digits of the game clock.
# caller: poll, hud/alone
execute store result score #clock cu.v run time query gametime
scoreboard players operation #clock cu.v -= #zero cu.v
execute unless score #running cu.v matches 1 run scoreboard players operation #clock cu.v = #zero cu.v
scoreboard players operation #seconds cu.v = #clock cu.v
execute store result score #minutes cu.v run scoreboard players operation #seconds cu.v /= #20 cu.v
scoreboard players operation #minutes cu.v /= #60 cu.v
execute store result score #tens cu.v run scoreboard players operation #seconds cu.v %= #60 cu.v
scoreboard players operation #tens cu.v /= #10 cu.v
scoreboard players operation #seconds cu.v %= #10 cu.v
