// Small files in the manner of Blender's and Inkscape's exporters.
#include "support/paths.h"

static wd_mesh_file read_mesh(const wd_source *source)
{
    warnings heard;
    const wd_read_options options = listening(&heard);
    wd_mesh_file file;
    assert_ok(wd_mesh_file_read(source, &options, &file, &error));
    assert_string_equal(heard.text, "");
    return file;
}

TEST(reads_blenders_obj_with_colours_loose_edges_and_curves)
{
    const wd_source source = text_source(
        "Untitled.obj",
        "# Blender 4.2.1 LTS\n# www.blender.org\nmtllib mon \xC3\xA9tage.mtl\n"
        "o B\xC3\xA9zierCurve\nv 50.000000 0.000000 0.000000\nv 60.000000 0.000000 -0.000000\nl 1 "
        "2\n"
        "o Plane.001\n"
        "v -1.000000 0.000000 1.000000 1.0000 0.5000 0.0000\n"
        "v 1.000000 0.000000 1.000000 1.0000 0.5000 0.0000\n"
        "v -1.000000 0.500000 -3.000000 1.0000 0.5000 0.0000\n"
        "v 1.000000 0.500000 -3.000000 1.0000 0.5000 0.0000\n"
        "vn -0.0000 0.9923 0.1240\nvt 0.000000 0.000000\ns 0\nusemtl (null)\n"
        "f 3/1/1 4/1/1 6/1/1 5/1/1\n"
        "v 0.000000 9.000000 0.000000\nv 1.000000 9.000000 0.000000\n"
        "g NurbsPath\ncstype bspline\ndeg 1\ncurv 0.0 1.0 -2 -1\nparm u 0.0 0.0 1.0 1.0\nend\n");
    wd_mesh_file file = read_mesh(&source);
    assert_int_equal(file.mesh.triangle_count, 2);
    assert_vec3_near(file.bounds.min, ((wd_vec3){-1, 0, -3}), 0);
    assert_vec3_near(file.bounds.max, ((wd_vec3){1, 0.5f, 1}), 0);
    wd_mesh_file_release(&file);
}

TEST(reads_blenders_gltf_with_a_light_a_linked_copy_and_a_separate_buffer)
{
    static const char text[] =
        "{\n\t\"asset\":{\"generator\":\"Khronos glTF Blender I/O v4.2.60\",\"version\":\"2.0\"},"
        "\"extensionsRequired\":[\"KHR_lights_punctual\",\"KHR_texture_transform\",\"EXT_texture_"
        "webp\"],"
        "\"scene\":1,\"scenes\":[{\"name\":\"Empty\"},{\"name\":\"Sc\\u00e8ne\",\"nodes\":[0,1,3]}]"
        ","
        "\"nodes\":[{\"extensions\":{\"KHR_lights_punctual\":{\"light\":0}},\"name\":\"Light\"},"
        "{\"mesh\":0,\"name\":\"Plane\",\"extras\":{\"level\":1}},"
        "{\"mesh\":0,\"rotation\":[0,0.7071068286895752,0,0.7071068286895752],\"scale\":[2,2,2]},"
        "{\"children\":[2],\"name\":\"Collection\",\"translation\":[10,1,-4.371138828673793e-08]}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"indices\":1,\"material\":"
        "0},"
        "{\"attributes\":{\"POSITION\":0},\"mode\":0}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"},"
        "{\"bufferView\":1,\"componentType\":5123,\"count\":3,\"type\":\"SCALAR\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36,\"byteOffset\":0,\"target\":34962},"
        "{\"buffer\":0,\"byteLength\":6,\"byteOffset\":36,\"target\":34963}],"
        "\"buffers\":[{\"byteLength\":44,\"uri\":\"mon%20%C3%A9tage.bin\"}]}";
    static const struct {
        float positions[9];
        uint16_t indices[4];
    } data = {{0, 0, 0, 1, 0, 0, 0, 0, -1}, {0, 1, 2}};
    const wd_memory_file beside[] = {{"mon \xC3\xA9tage.bin", &data, sizeof data}, {0}};
    const wd_source source = wd_source_from_memory("a.gltf", text, sizeof text - 1, beside);
    wd_mesh_file file = read_mesh(&source);
    assert_int_equal(file.mesh.triangle_count, 2);
    // A quarter turn about y takes x to -z, and -z to -x.
    assert_vec3_near(mesh_corner(&file, 1, 1), ((wd_vec3){10, 1, -2}), 1e-5f);
    assert_vec3_near(mesh_corner(&file, 1, 2), ((wd_vec3){8, 1, 0}), 1e-5f);
    wd_mesh_file_release(&file);
}

#define GREASE_PENCIL_HEAD "<?:anonymous?>\n<!-- Generator: Blender -->\n<?xml?>\n"

TEST(reads_blenders_grease_pencil_whose_declarations_are_not_xml)
{
    skip_without_xml();
    read_path read = read_text(
        "a.svg", GREASE_PENCIL_HEAD
        "<svg version='1.0' x='0px' y='0px' width='200px' height='100px' viewBox='0 0 200 100'>"
        "<clipPath id='clip-path1'><rect x='0' y='0' width='200' height='100' fill='none' "
        "/></clipPath>"
        "<g id='blender_frame_1' clip-path='url(#clip-path1)'><!--Layer: Lines--><g id='Lines'>"
        "<polyline stroke='#000000' fill='none' stroke-width='4' "
        "points='10.000000,10.000000 40.000000,50.000000' /></g></g></svg>");
    assert_near(read.info.length, 50, 1e-9);
    assert_near(read.file.def.points[0].left, 2, 0);
    forget(&read);
    assert_refused(try_text("a.svg", GREASE_PENCIL_HEAD "<svg><g></svg>", &error), WD_ERROR_FORMAT,
                   "a.svg:4:");
}

static read_path read_inkscape_layer(const char *stroke)
{
    char text[2048];
    skip_without_xml();
    (void)snprintf(
        text, sizeof text,
        "<?xml version='1.0' encoding='UTF-8' standalone='no'?>\n"
        "<!-- Created with Inkscape (http://www.inkscape.org/) -->\n\n"
        "<svg width='210mm' height='297mm' viewBox='0 0 210 297' id='svg1'>"
        "<sodipodi:namedview inkscape:document-units='mm'><sodipodi:guide position='0,9'/>"
        "<inkscape:page x='0' y='0' width='210' height='297'/></sodipodi:namedview>"
        "<defs><inkscape:path-effect effect='bspline' id='path-effect1'/>"
        "<marker id='Arrow'><path d='M 0,0 H 900'/></marker></defs>"
        "<g inkscape:groupmode='layer' style='display:none'><path d='M 0,0 H 900'/></g>"
        "<g inkscape:groupmode='layer' transform='translate(-5,-20)'><image width='900' "
        "height='9'/>"
        "<flowRoot><flowRegion><rect width='900' height='9'/></flowRegion></flowRoot>"
        "<path style='fill:none;stroke:#000000;%s;marker-end:url(#Arrow)' d='m 15,30 30,40' "
        "inkscape:path-effect='#path-effect1' inkscape:original-d='M 0,0 H 900'/></g></svg>",
        stroke);
    read_path read = read_text("drawing.svg", text);
    assert_near(read.info.length, 50, 1e-9);
    assert_passes(&read, 0, 10, 10, 1e-9);
    assert_string_equal(read.heard.text, "");
    return read;
}

TEST(reads_inkscapes_layers_and_takes_no_width_from_a_hairline)
{
    read_path read = read_inkscape_layer("stroke-width:6;vector-effect:none");
    assert_near(read.file.def.points[0].left, 3, 0);
    forget(&read);

    read = read_inkscape_layer(
        "stroke-width:1;vector-effect:non-scaling-stroke;-inkscape-stroke:hairline");
    assert_false(read.info.has_widths);
    forget(&read);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_blenders_obj_with_colours_loose_edges_and_curves),
        cmocka_unit_test(reads_blenders_gltf_with_a_light_a_linked_copy_and_a_separate_buffer),
        cmocka_unit_test(reads_blenders_grease_pencil_whose_declarations_are_not_xml),
        cmocka_unit_test(reads_inkscapes_layers_and_takes_no_width_from_a_hairline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
