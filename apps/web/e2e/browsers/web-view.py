"""A bare WebKitGTK window for webkit.ts. Each line of standard input is a size for it, and the end of input closes it."""
import contextlib
import os
import socket
import sys

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2

view = WebKit2.WebView()
settings = view.get_settings()
settings.set_enable_developer_extras(True)
# The server's opener policy would move the page to another process, which Playwright takes for a failed load.
features = WebKit2.Settings.get_all_features()
for feature in map(features.get, range(features.get_length())):
    if feature.get_identifier() == "CrossOriginOpenerPolicy":
        settings.set_feature_enabled(feature, False)
window = Gtk.Window(child=view)
# There is no window manager to give it the focus.
window.connect("map-event", lambda *_: window.get_window().focus(0))
window.show_all()
view.grab_focus()
view.load_uri("about:blank")


def send_without_delay():
    """The inspector's sockets are in this process. Under Nagle's algorithm each of its answers would wait 40 ms."""
    for descriptor in map(int, os.listdir("/proc/self/fd")):
        # Most descriptors are not TCP sockets, and refuse.
        with contextlib.suppress(OSError):
            connection = socket.socket(fileno=descriptor)
            try:
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            finally:
                connection.detach()


def resize(channel, _condition):
    size = channel.readline().split()
    if not size:
        Gtk.main_quit()
        return False
    # The first size comes once Playwright has connected.
    send_without_delay()
    window.resize(*map(int, size))
    return True


GLib.io_add_watch(GLib.IOChannel.unix_new(sys.stdin.fileno()), 0, GLib.IO_IN | GLib.IO_HUP, resize)
Gtk.main()
