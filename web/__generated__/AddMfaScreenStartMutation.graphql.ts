/**
 * @generated SignedSource<<096cddd0124cbe9ffefc6954c82d8923>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AddMfaScreenStartMutation$variables = Record<PropertyKey, never>;
export type AddMfaScreenStartMutation$data = {
  readonly mfaSetupStart: {
    readonly setup: {
      readonly qrCode: string;
      readonly replacesOldEntry: boolean;
      readonly secret: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type AddMfaScreenStartMutation = {
  response: AddMfaScreenStartMutation$data;
  variables: AddMfaScreenStartMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "MfaSetupStartPayload",
    "kind": "LinkedField",
    "name": "mfaSetupStart",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "MfaSetup",
        "kind": "LinkedField",
        "name": "setup",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "qrCode",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "secret",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "replacesOldEntry",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "AddMfaScreenStartMutation",
    "selections": (v0/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "AddMfaScreenStartMutation",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "c697c46f5bf225f2fdd5beced236988b",
    "id": null,
    "metadata": {},
    "name": "AddMfaScreenStartMutation",
    "operationKind": "mutation",
    "text": "mutation AddMfaScreenStartMutation {\n  mfaSetupStart {\n    setup {\n      qrCode\n      secret\n      replacesOldEntry\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "a3a8fa97dbe007b57b6dcb59f57da2d8";

export default node;
