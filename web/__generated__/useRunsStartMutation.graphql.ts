/**
 * @generated SignedSource<<ce5d0ef859c1e4f9b3b24c6943083966>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ScannerKind = "NMAP" | "NUCLEI" | "TSUNAMI";
export type ScannerRunStartInput = {
  assetIds?: ReadonlyArray<string> | null | undefined;
  companyId?: string | null | undefined;
  scanner: ScannerKind;
};
export type useRunsStartMutation$variables = {
  input: ScannerRunStartInput;
};
export type useRunsStartMutation$data = {
  readonly scannerRunStart: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useRunsStartMutation = {
  response: useRunsStartMutation$data;
  variables: useRunsStartMutation$variables;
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
    "name": "scannerRunStart",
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
    "name": "useRunsStartMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useRunsStartMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "3048b6c648d4cbe514c1e9ad4629eb90",
    "id": null,
    "metadata": {},
    "name": "useRunsStartMutation",
    "operationKind": "mutation",
    "text": "mutation useRunsStartMutation(\n  $input: ScannerRunStartInput!\n) {\n  scannerRunStart(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8fd981e58ebdc8e14d4e76c9b63b7110";

export default node;
