coyote_layer(cli USES base sim formats run net audio gfx ui host app)
