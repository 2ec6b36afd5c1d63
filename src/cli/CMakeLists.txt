coyote_layer(cli USES base sim formats run audio gfx ui host app)
