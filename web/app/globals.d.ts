/** The package's version when this client was built. */
declare const APP_VERSION: string;
