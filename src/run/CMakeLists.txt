coyote_layer(run USES base sim formats)
