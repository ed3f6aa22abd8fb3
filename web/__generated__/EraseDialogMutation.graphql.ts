/**
 * @generated SignedSource<<15c77edf30bf8607bc5c9aac0959e935>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type EraseDialogMutation$variables = {
  ids: ReadonlyArray<string>;
};
export type EraseDialogMutation$data = {
  readonly personErase: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type EraseDialogMutation = {
  response: EraseDialogMutation$data;
  variables: EraseDialogMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "ids"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "ids",
            "variableName": "ids"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "PersonErasePayload",
    "kind": "LinkedField",
    "name": "personErase",
    "plural": false,
    "selections": [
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
            "name": "field",
            "storageKey": null
          },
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
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "EraseDialogMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "EraseDialogMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "81491eb452c66dd348d770a4990cf193",
    "id": null,
    "metadata": {},
    "name": "EraseDialogMutation",
    "operationKind": "mutation",
    "text": "mutation EraseDialogMutation(\n  $ids: [ID!]!\n) {\n  personErase(input: {ids: $ids}) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "363abef75976d7459f21329bf93dac8d";

export default node;
