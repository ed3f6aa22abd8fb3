/**
 * @generated SignedSource<<38ea2dc85244e0c1247166c64e7b375b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type captchaQuery$variables = Record<PropertyKey, never>;
export type captchaQuery$data = {
  readonly captchaChallenge: string | null | undefined;
};
export type captchaQuery = {
  response: captchaQuery$data;
  variables: captchaQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "captchaChallenge",
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "captchaQuery",
    "selections": (v0/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "captchaQuery",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "6b03083a70c2e0d17c21913f4dcdd419",
    "id": null,
    "metadata": {},
    "name": "captchaQuery",
    "operationKind": "query",
    "text": "query captchaQuery {\n  captchaChallenge\n}\n"
  }
};
})();

(node as any).hash = "66beb127cab5401de909ecac56199aca";

export default node;
