"""A mail server on loopback, which keeps what it is sent."""

import email
import email.policy
import threading
from contextlib import contextmanager
from socketserver import StreamRequestHandler, ThreadingTCPServer

UNKNOWN_DOMAIN = "nowhere.example"


class Conversation(StreamRequestHandler):
    def handle(self):
        self.say("220 ready")
        for line in self.rfile:
            command = line.decode().upper()
            if command.startswith("QUIT"):
                self.say("221 goodbye")
                return
            if command.startswith("DATA"):
                self.take_message()
            elif command.startswith("RCPT") and UNKNOWN_DOMAIN.upper() in command:
                self.say("550 no such mailbox")
            elif command.startswith("MAIL") and self.server.is_full:
                self.say("452 try again later")
            else:
                self.say("250 ok")

    def take_message(self):
        self.say("354 go on")
        lines = []
        for line in self.rfile:
            if line == b".\r\n":
                break
            lines.append(line.removeprefix(b"."))
        self.server.messages.append(email.message_from_bytes(b"".join(lines), policy=email.policy.default))
        self.say("250 kept")

    def say(self, reply):
        self.wfile.write(f"{reply}\r\n".encode())


class MailServer(ThreadingTCPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Conversation)
        self.url = f"smtp://127.0.0.1:{self.server_address[1]}"
        self.messages = []
        self.is_full = False

    def sent_to(self, address):
        return [message for message in self.messages if message["To"] == address]


@contextmanager
def mail_server():
    with MailServer() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
