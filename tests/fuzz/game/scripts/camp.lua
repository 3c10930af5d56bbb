-- Leaves something in each part of a save.
on("start", function()
  saved.visits = {count = 1, where = {"camp", true, player.position}}
  player:give("blessed")
  switch("door", false)
  if actor("boss") then actor("boss"):remove() end
  wait(2)
  checkpoint("fire")
end)
