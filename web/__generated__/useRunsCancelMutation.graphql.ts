/**
 * @generated SignedSource<<1e1f88223b2a074fa9aaf6908c60244b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ScannerRunCancelInput = {
  id: string;
};
export type useRunsCancelMutation$variables = {
  input: ScannerRunCancelInput;
};
export type useRunsCancelMutation$data = {
  readonly scannerRunCancel: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useRunsCancelMutation = {
  response: useRunsCancelMutation$data;
  variables: useRunsCancelMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "ScannerRunPayload",
    "kind": "LinkedField",
    "name": "scannerRunCancel",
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
    "name": "useRunsCancelMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useRunsCancelMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "c46a30a346505a7c8ed7366128a8028d",
    "id": null,
    "metadata": {},
    "name": "useRunsCancelMutation",
    "operationKind": "mutation",
    "text": "mutation useRunsCancelMutation(\n  $input: ScannerRunCancelInput!\n) {\n  scannerRunCancel(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "be839e2b48c38d7fe22dd6a90fa441e0";

export default node;
