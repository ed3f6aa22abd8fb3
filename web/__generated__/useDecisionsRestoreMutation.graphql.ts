/**
 * @generated SignedSource<<8aae0e4ea10031294973ae3726ca7bb6>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AssetsInput = {
  ids: ReadonlyArray<string>;
};
export type useDecisionsRestoreMutation$variables = {
  input: AssetsInput;
};
export type useDecisionsRestoreMutation$data = {
  readonly decided: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useDecisionsRestoreMutation = {
  response: useDecisionsRestoreMutation$data;
  variables: useDecisionsRestoreMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": "decided",
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "AssetsPayload",
    "kind": "LinkedField",
    "name": "assetRestore",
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
    "name": "useDecisionsRestoreMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useDecisionsRestoreMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "e6b9403c7dfc38ca217e14c42528f515",
    "id": null,
    "metadata": {},
    "name": "useDecisionsRestoreMutation",
    "operationKind": "mutation",
    "text": "mutation useDecisionsRestoreMutation(\n  $input: AssetsInput!\n) {\n  decided: assetRestore(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "54a76dc6d29ffb3237a5376ab57614dc";

export default node;
