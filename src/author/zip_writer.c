#include "author/zip_writer.h"

#include <string.h>
#include <zip.h>

enum { NAME_IS_UTF8 = 1 << 11, MADE_ON_UNIX = 3 << 8, MEMORY_LEVEL = 8 };

// minizip goes back to fill in each file's size.
typedef struct {
    Writer *writer;
    size_t at;
} Stream;

static voidpf stream_open(voidpf stream, const void *name, int mode)
{
    (void)name, (void)mode;
    return stream;
}

static uLong stream_write(voidpf context, voidpf same, const void *data, uLong size)
{
    (void)same;
    Stream *stream = context;
    if (stream->at == stream->writer->size)
        write_bytes(stream->writer, data, size);
    else if (stream->at + size <= stream->writer->size)
        memcpy(stream->writer->data + stream->at, data, size);
    else
        stream->writer->failed = true;
    stream->at += size;
    return stream->writer->failed ? 0 : size;
}

static ZPOS64_T stream_tell(voidpf stream, voidpf same)
{
    (void)same;
    return ((Stream *)stream)->at;
}

static long stream_seek(voidpf stream, voidpf same, ZPOS64_T offset, int origin)
{
    (void)same;
    ((Stream *)stream)->at = (size_t)offset;
    return origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : -1;
}

static int stream_status(voidpf stream, voidpf same)
{
    (void)same;
    return ((Stream *)stream)->writer->failed;
}

// Unless it says that it was made on Unix, `unzip` takes a name for one of DOS.
static bool add_file(zipFile zip, RcFile file)
{
    zip_fileinfo facts = {{.tm_mday = 1, .tm_year = 1980}, .external_fa = 0100644UL << 16};
    return zipOpenNewFileInZip4(zip, file.name, &facts, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, MEMORY_LEVEL,
                                Z_DEFAULT_STRATEGY, NULL, 0, MADE_ON_UNIX,
                                NAME_IS_UTF8) == ZIP_OK &&
           zipWriteInFileInZip(zip, file.data, (unsigned)file.size) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

void zip_write(const RcFile *files, int count, Writer *zip)
{
    Stream stream = {zip};
    zlib_filefunc64_def functions = {stream_open, NULL,          stream_write,  stream_tell,
                                     stream_seek, stream_status, stream_status, &stream};
    zipFile file = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &functions);
    bool is_whole = file;
    for (int i = 0; is_whole && i < count; i++)
        is_whole = add_file(file, files[i]);
    is_whole &= zipClose(file, NULL) == ZIP_OK;
    zip->failed |= !is_whole;
}
