@tool
extends RefCounted
## The colours that go with each number of looks, as figure.gdshader picks them too.

const SKINS: Array[Color] = [Color("f1c8a8"), Color("dba57e"), Color("ab7450"), Color("70482f")]
const HAIRS: Array[Color] = [Color("2a211c"), Color("5e3b22"), Color("c49a52"), Color("8b4a2b")]
const TOPS: Array[Color] = [
	Color("b5443c"), Color("3f6ea5"), Color("4f8a55"), Color("d9a93f"),
	Color("e5dfd0"), Color("7a548f"), Color("cf7136"), Color("3b8c8c"),
]
const BOTTOMS: Array[Color] = [Color("2f3b55"), Color("54463a"), Color("33343a"), Color("85805f")]


static func skin(looks: int) -> Color:
	return SKINS[looks & 3]


static func hair(looks: int) -> Color:
	return HAIRS[looks >> 2 & 3]


static func top(looks: int) -> Color:
	return TOPS[looks >> 4 & 7]


static func bottom(looks: int) -> Color:
	return BOTTOMS[looks >> 7 & 3]


## As numbers, which no renderer converts.
static func for_shader(colours: Array) -> PackedVector4Array:
	var rows := PackedVector4Array()
	for colour: Color in colours:
		rows.append(Vector4(colour.r, colour.g, colour.b, colour.a))
	return rows
