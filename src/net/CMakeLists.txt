coyote_layer(net USES base sim formats run FOLDERS relay seat)
