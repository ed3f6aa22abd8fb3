/**
 * @generated SignedSource<<46d1a9e93e6dd1ac12db91518491db16>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AcceptInvitationScreenQuery$variables = {
  email: string;
  expires: string;
  signature: string;
  token: string;
};
export type AcceptInvitationScreenQuery$data = {
  readonly invitation: {
    readonly companyName: string | null | undefined;
    readonly firstName: string;
  } | null | undefined;
};
export type AcceptInvitationScreenQuery = {
  response: AcceptInvitationScreenQuery$data;
  variables: AcceptInvitationScreenQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "email"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "expires"
},
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "signature"
},
v3 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "token"
},
v4 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "email",
        "variableName": "email"
      },
      {
        "kind": "Variable",
        "name": "expires",
        "variableName": "expires"
      },
      {
        "kind": "Variable",
        "name": "signature",
        "variableName": "signature"
      },
      {
        "kind": "Variable",
        "name": "token",
        "variableName": "token"
      }
    ],
    "concreteType": "Invitation",
    "kind": "LinkedField",
    "name": "invitation",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "firstName",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "companyName",
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v3/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "AcceptInvitationScreenQuery",
    "selections": (v4/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v3/*:: as any*/),
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "AcceptInvitationScreenQuery",
    "selections": (v4/*:: as any*/)
  },
  "params": {
    "cacheID": "11eb0d3ca3134cbdec3e1c97a2da51fb",
    "id": null,
    "metadata": {},
    "name": "AcceptInvitationScreenQuery",
    "operationKind": "query",
    "text": "query AcceptInvitationScreenQuery(\n  $token: String!\n  $email: String!\n  $expires: String!\n  $signature: String!\n) {\n  invitation(token: $token, email: $email, expires: $expires, signature: $signature) {\n    firstName\n    companyName\n  }\n}\n"
  }
};
})();

(node as any).hash = "42e507c490bcf8800dc52c7d4ddd7dcd";

export default node;
