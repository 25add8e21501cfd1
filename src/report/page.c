#include "report/page.h"

#include "report/markup.h"

static const unsigned char style[] = {
#include "embedded/report.css.inc"
};

static const unsigned char jump_style[] = {
#include "embedded/jump.css.inc"
};

static const unsigned char script[] = {
#include "embedded/player.js.inc"
};

static void write_figure(wdi_writer *out, const wdi_figure *figure)
{
    wdi_markup(out, "<div><dt>%s</dt><dd>", figure->label);
    if (figure->text != NULL) {
        wdi_markup(out, "<code>%s</code>", figure->text);
    } else {
        wdi_markup(out, "%.*f", figure->decimals, figure->value);
    }
    if (figure->unit != NULL) {
        wdi_markup(out, " <small>%s</small>", figure->unit);
    }
    wdi_write(out, "</dd></div>\n");
}

void wdi_figures_write(wdi_writer *out, const wdi_figure *figures, size_t count)
{
    wdi_write(out, "<dl>");
    for (size_t i = 0; i < count; i++) {
        write_figure(out, &figures[i]);
    }
    wdi_write(out, "</dl>");
}

void wdi_page_begin(wdi_writer *out, const char *kind, const char *title, const wdi_figure *figures,
                    size_t figure_count)
{
    wdi_markup(out,
               "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'/>\n"
               "<meta name='viewport' content='width=device-width,initial-scale=1'/>\n"
               "<link rel='icon' href='data:,'/><title>%s &#183; wishdir</title>\n<style>\n",
               title);
    wdi_write(out, (const char *)style);
    wdi_write(out, (const char *)jump_style);
    wdi_markup(out,
               "</style></head>\n<body><header><div><p>wishdir %s &#183; %s</p><h1>%s</h1></div>\n",
               wd_version(), kind, title);
    wdi_figures_write(out, figures, figure_count);
    wdi_write(out, "</header>\n<main>\n");
}

void wdi_page_end(wdi_writer *out)
{
    wdi_write(out, "</main>\n<script type='module'>\n");
    wdi_write(out, (const char *)script);
    wdi_write(out, "</script></body></html>\n");
}

void wdi_section_begin(wdi_writer *out, const char *heading, wdi_section_size size)
{
    static const char *const classes[] = {"half", "tall", "wide"};
    wdi_markup(out, "<section class='%s'><h2>%s</h2>\n", classes[size], heading);
}

void wdi_section_end(wdi_writer *out)
{
    wdi_write(out, "</section>\n");
}

void wdi_table_begin(wdi_writer *out, const char *const *headings, size_t count,
                     size_t text_columns)
{
    wdi_write(out, "<div class='table'><table><thead><tr>");
    for (size_t i = 0; i < count; i++) {
        wdi_markup(out, i < text_columns ? "<th class='text'>%s</th>" : "<th>%s</th>", headings[i]);
    }
    wdi_write(out, "</tr></thead><tbody>\n");
}

void wdi_table_end(wdi_writer *out)
{
    wdi_write(out, "</tbody></table></div>\n");
}

void wdi_series_tag(wdi_writer *out, const char *element, const char *classes, size_t series)
{
    wdi_markup(out, "<%s class='%s colour%u' data-series='%u'", element, classes,
               (unsigned)(series % WDI_SERIES_COLOURS), (unsigned)series);
}

void wdi_series_button(wdi_writer *out, size_t series, const char *name)
{
    wdi_series_tag(out, "button", "series", series);
    wdi_markup(out, " title='%s'><bdi>%s</bdi></button>", name, name);
}

void wdi_pin_tag(wdi_writer *out, double time)
{
    wdi_markup(out, "<button class='pin' data-time='%.4f'", time);
}

void wdi_player_write(wdi_writer *out, double start, double end)
{
    wdi_markup(out,
               "<div class='player' hidden=''><button class='play'>Play</button>"
               "<input type='range' aria-label='Time' min='%.4f' max='%.4f' step='any' "
               "value='%.4f'/><span class='time'></span><select aria-label='Playing speed'>"
               "</select></div>\n",
               start, end, start);
}
