package lessonfile

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"tris/ui/internal/text"
)

// fieldCheck finds the fields that package json passes over in silence.
type fieldCheck struct {
	decoder           *json.Decoder
	unknown, repeated []string
}

// strayFields takes a source that parse has accepted, so decoding cannot fail.
func strayFields(source string) (unknown, repeated []string) {
	c := fieldCheck{decoder: json.NewDecoder(strings.NewReader(source))}
	c.value(reflect.TypeFor[file](), "")
	return c.unknown, c.repeated
}

func (c *fieldCheck) value(of reflect.Type, prefix string) {
	if of.Kind() == reflect.Pointer {
		of = of.Elem()
	}
	if of.Kind() == reflect.Array || of.Kind() == reflect.Map { // package json passes over what follows an array's elements, and a map takes any name
		_ = c.decoder.Decode(new(json.RawMessage))
		return
	}
	switch opening, _ := c.decoder.Token(); opening {
	case json.Delim('['):
		for c.decoder.More() {
			c.value(of.Elem(), prefix)
		}
	case json.Delim('{'):
		c.fields(of, prefix)
	default:
		return
	}
	_, _ = c.decoder.Token() // the closing bracket
}

func (c *fieldCheck) fields(of reflect.Type, prefix string) {
	known := reflect.VisibleFields(of)
	seen := map[int]bool{}
	for c.decoder.More() {
		token, _ := c.decoder.Token()
		name, _ := token.(string)
		i := slices.IndexFunc(known, func(field reflect.StructField) bool {
			tag, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			return tag != "" && tag != "-" && strings.EqualFold(tag, name)
		})
		if i < 0 {
			c.unknown = append(c.unknown, prefix+name)
			_ = c.decoder.Decode(new(json.RawMessage))
			continue
		}
		if seen[i] {
			c.repeated = append(c.repeated, prefix+name)
		}
		seen[i] = true
		c.value(known[i].Type, prefix+name+".")
	}
}

// naming fills a message with a short list of names. With none there is nothing to say.
func naming(message text.Message, names []string) text.Phrase {
	const mostNames, mostLetters = 8, 40
	if len(names) == 0 {
		return text.Phrase{}
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	var quoted []string
	for _, name := range names[:min(len(names), mostNames)] {
		quoted = append(quoted, fmt.Sprintf("%.*q", mostLetters, name))
	}
	list := strings.Join(quoted, ", ")
	if len(names) > mostNames {
		return message.With(text.AndMore.With(list, len(names)-mostNames))
	}
	return message.With(list)
}

// sentences joins the notices that are not empty.
func sentences(notices ...text.Phrase) (all text.Phrase) {
	for _, notice := range notices {
		if all.Empty() {
			all = notice
		} else if !notice.Empty() {
			all = text.TwoSentences.With(all, notice)
		}
	}
	return all
}
