package paper

import (
	"fmt"
	"testing"

	"tris/ui/internal/scene"
)

func TestAWideTableIsPartedBetweenColumnsAndRepeatsItsKeys(t *testing.T) {
	const rows, columns, width, height = 60, 30, 100, 30
	picture, table := &scene.Scene{}, scene.Table{Keys: 1}
	strip := func(row int) scene.Strip {
		band := scene.Rc(10, height*float64(row), columns*width, height)
		return picture.Strip(band, func() {
			picture.Box(band, scene.Style{Fill: scene.Panel})
			for column := range columns {
				picture.Label(band.Cell(column, columns, 1), fmt.Sprint(row, ":", column), scene.Type{Face: scene.Face{Size: 16}, Ink: scene.Plain})
			}
		})
	}
	table.Head = strip(0)
	for row := 1; row <= rows; row++ {
		table.Rows = append(table.Rows, strip(row))
	}
	for column := range columns {
		table.Edges = append(table.Edges, width*float64(column+1))
	}
	table.End = len(picture.Items)
	picture.Tables = []scene.Table{table}

	seen := map[string]int{}
	for n, page := range Fit(picture, "", func(int, int) string { return "" }) {
		at := map[string]scene.Point{}
		for _, item := range page.Items {
			if item.Words != "" {
				at[item.Words] = item.Rect.Centre()
				seen[item.Words]++
			}
			if item.Bounds().Right() > page.Size.X-Margin+1 || item.Bounds().Bottom() > page.Size.Y-Margin+1 {
				t.Fatalf("page %d runs into its margin", n+1)
			}
		}
		for words, place := range at {
			var row, column int
			_, _ = fmt.Sscanf(words, "%d:%d", &row, &column)
			if key, heading := at[fmt.Sprint(row, ":0")], at[fmt.Sprint("0:", column)]; scene.Pt(heading.X, key.Y).Sub(place).Length() > 0.1 {
				t.Fatalf("on page %d, %s is not in line with its key and heading", n+1, words)
			}
		}
	}
	for i := range rows * (columns - 1) {
		if cell := fmt.Sprint(1+i%rows, ":", 1+i/rows); seen[cell] != 1 {
			t.Errorf("%s is printed %d times", cell, seen[cell])
		}
	}
}
