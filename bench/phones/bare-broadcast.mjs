import { once } from 'node:events';
import { WebSocketServer } from 'ws';

// Answers each message by sending the next list of texts, one to each client.
const [news] = await once(process, 'message');
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => process.send(server.address().port));
server.on('connection', (socket) =>
  socket.on('message', () => {
    const clients = [...server.clients];
    for (const [index, text] of news.shift().entries()) clients[index].send(text);
  }),
);
