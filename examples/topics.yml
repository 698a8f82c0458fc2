service: [support, delivery]
sound: [bass, audio]
software: [app, connection, setup]
