/* A 16-bit image with padded rows, as in OpenCV, and a volume of labels. */
#include <boardsolve.h>
#include <stdio.h>

/* The fields of a one-channel cv::Mat. `step` and `elemSize` are both in bytes. */
typedef struct {
    void *data;
    size_t rows, cols, step, elemSize;
} image;

static boardsolve_status fill_image(image mat, uint64_t fill_value, size_t *filled_count) {
    const boardsolve_array array = {
        .data = mat.data,
        .element_size = mat.elemSize,
        .dimension_count = 2,
        .shape = {mat.rows, mat.cols},
        .strides = {(ptrdiff_t)mat.step, (ptrdiff_t)mat.elemSize},
    };
    return boardsolve_array_fill_holes(&array, 0, fill_value, 4, BOARDSOLVE_NO_LIMIT, 0,
                                       filled_count);
}

int main(void) {
    /* Read as bytes, 256 would be half background. */
    uint16_t pixels[3][4] = {{256, 256, 256}, {256, 0, 256}, {256, 256, 256}};
    size_t filled_count;
    boardsolve_status status = fill_image(
        (image){pixels, 3, 3, sizeof pixels[0], sizeof pixels[0][0]}, 65535, &filled_count);
    printf("image: %s, filled %zu with %d\n", boardsolve_status_message(status), filled_count,
           pixels[1][1]);

    int32_t labels[3][3][3];
    for (int i = 0; i < 27; i++) labels[i / 9][i / 3 % 3][i % 3] = i == 13 ? 0 : 70000;
    const boardsolve_array volume = {
        .data = labels,
        .element_size = sizeof(int32_t),
        .dimension_count = 3,
        .shape = {3, 3, 3},
        .strides = {sizeof labels[0], sizeof labels[0][0], sizeof(int32_t)},
    };
    status = boardsolve_array_fill_label_holes(&volume, 0, 6, BOARDSOLVE_NO_LIMIT, &filled_count);
    printf("volume: %s, filled %zu with %d\n", boardsolve_status_message(status), filled_count,
           labels[1][1][1]);
    return 0;
}
