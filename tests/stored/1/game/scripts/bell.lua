on("start", function()
  var.bell = 7
end)
