on("start", function() prompt(actor("pedlar"), "Talk", 2) end)

on("use", "fire", function() rest("fireside") end)

on("use", "crate", function()
  switch("crate", false)
  cue("slam", "crate")
  var.embers = var.embers + 40
  announce("{count} EMBERS", 120, {count = 40})
end)

on("use", "pedlar", function()
  if not saved.met_pedlar then say("Pedlar", "The gate has a keeper, and the keeper has friends.") end
  saved.met_pedlar = true
  if player:has("whetted") then return say("Pedlar", "I have nothing more to sell.") end
  local choices = {"Buy the whetstone ({price} embers)", "Leave"}
  if ask("Pedlar", "That edge would not cut butter.", choices, {price = 10}) ~= 1 then return end
  if pay(10) then player:give("whetted") else say("Pedlar", "Come back with embers.") end
end)

on("start", function()
  wait_until(function() return not actor("gatekeeper") end) -- dead, in this life or an earlier one
  wait(90)
  win()
end)
