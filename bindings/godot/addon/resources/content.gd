@tool
@icon("../icons/content.svg")
class_name TownsfolkContent
extends Resource
## A town's setting and language, and what you add to the built-in content.

const Files := preload("../internal/files.gd")

## The built-in pack: a town of today, or a village before engines.
@export_enum("modern", "village") var setting := "modern"
## Of all speech: en, or one that the content has translations for. The village has de.
@export var language := "en"
## JSON, or CSV of lines, laid over the pack in order. They are exported with the game.
@export_file("*.json", "*.csv") var files: Array[String] = []
## Jobs for the town to fill.
@export var jobs: Array[TownsfolkJob] = []


# Gives the fault, if any.
func _add_to(content: TfContent) -> String:
	content.add(JSON.stringify({packs = ["core", setting]}), resource_path)
	var faults := PackedStringArray()
	for file in files:
		faults.append(Files.add_content(content, file))
	for job in jobs:
		faults.append("" if job == null else job._add_to(content))
	return "\n".join(Array(faults).filter(func(fault: String) -> bool: return fault != ""))
