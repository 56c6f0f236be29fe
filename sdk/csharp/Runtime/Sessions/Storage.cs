#nullable enable
using System;
using System.IO;
using System.Text;
using System.Threading.Tasks;

namespace HiddenFleet {
    /// <summary>
    /// Where a client keeps its tokens, all in one text. It is called on the client's context, once at a time.
    /// </summary>
    public interface ISessionStorage {
        /// <summary>
        /// Gives null if nothing was ever written. It must throw if it cannot tell, as on a locked phone.
        /// </summary>
        Task<string?> ReadAsync();

        /// <summary>Replaces the text, or throws.</summary>
        Task WriteAsync(string text);
    }

    /// <summary>
    /// Keeps the tokens in the file <c>hiddenfleet.json</c>, which only the directory's permissions protect.
    /// </summary>
    public sealed class FileSessionStorage : ISessionStorage {
        private readonly string path;

        /// <param name="directory">In Unity, <c>Application.persistentDataPath</c>.</param>
        public FileSessionStorage(string directory) =>
            path = Path.Combine(Path.GetFullPath(directory), "hiddenfleet.json");

        public Task<string?> ReadAsync() {
            try {
                return Task.FromResult<string?>(File.ReadAllText(path));
            } catch (Exception error) when (error is FileNotFoundException or DirectoryNotFoundException) {
                // File.Exists would also say no for a file that it may not see.
                return Task.FromResult<string?>(null);
            }
        }

        /// <summary>Swaps in a whole file, so an app that is killed meanwhile keeps the old one.</summary>
        public Task WriteAsync(string text) {
            Directory.CreateDirectory(Path.GetDirectoryName(path));
            var draft = path + ".new";
            using (var file = File.Create(draft)) {
                file.Write(Encoding.UTF8.GetBytes(text));
                file.Flush(flushToDisk: true);
            }
            if (File.Exists(path)) File.Replace(draft, path, null);
            else File.Move(draft, path);
            return Task.CompletedTask;
        }
    }
}
