package logisim

import (
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
)

// element is a node of the XML file.
type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []element  `xml:",any"`
}

// attrs holds values as fmt prints them. They are written in order of name.
type attrs map[string]any

func newElement(tag string, values attrs, children ...element) element {
	e := element{XMLName: xml.Name{Local: tag}, Children: children}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		e.Attrs = append(e.Attrs, xml.Attr{Name: xml.Name{Local: name}, Value: fmt.Sprint(values[name])})
	}
	return e
}

func (e *element) add(children ...element) { e.Children = append(e.Children, children...) }

// settings writes a part's attributes as Logisim does, an element for each.
func settings(values attrs) []element {
	var list []element
	for _, name := range slices.Sorted(maps.Keys(values)) {
		list = append(list, newElement("a", attrs{"name": name, "val": values[name]}))
	}
	return list
}
